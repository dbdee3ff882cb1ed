"""`linreg grade`: from the download to the marks, the feedback and the upload."""

from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from tqdm import tqdm

from linreg_helpers.errors import CourseError
from linreg_helpers.grading import gradebooks
from linreg_helpers.grading.assignment import Assignment
from linreg_helpers.grading.batch import Batch, Graded, default_workers
from linreg_helpers.grading.handouts import has_own_data
from linreg_helpers.grading.limits import Limits
from linreg_helpers.grading.marking import Marks
from linreg_helpers.grading.marksheet import STATE, Marksheet, Row, Sheet, figure, number
from linreg_helpers.grading.names import counted, key
from linreg_helpers.grading.pages import Pages
from linreg_helpers.grading.roster import Roster, read_roster
from linreg_helpers.grading.sandbox.launcher import Sandbox
from linreg_helpers.grading.submissions import (
    Sender,
    Submission,
    Unreadable,
    by_student,
    code_cells,
    open_download,
)

_SAMPLED = 15


@dataclass(frozen=True)
class Options:
    limits: Limits = field(default_factory=Limits)
    workers: int | None = None
    roster: Path | None = None
    worksheet: Path | None = None
    canvas_column: str | None = None


def grade_class(
    download: Path, assignment: Assignment, out: Path, sandbox: Sandbox, options: Options
) -> list[str]:
    """Write everything into `out`, and say what the instructor should know."""
    if download.resolve() == out.resolve():
        raise CourseError("--out must differ from the folder of submissions. Name a new folder.")
    worksheet = gradebooks.Worksheet(options.worksheet) if options.worksheet else None
    roster = Roster(read_roster(options.roster) if options.roster else assignment.students)
    marksheet = Marksheet(out, assignment)
    edited = marksheet.edited_cells()
    for name in (gradebooks.CANVAS, gradebooks.MOODLE):
        gradebooks.refuse_if_edited(out / name)

    skip = [path for path in (out, options.roster, options.worksheet) if path]
    with open_download(download, skip) as files:
        submissions = by_student(files, lambda name: bool(roster.find(name, [key(name)])))
        if not assignment.students:
            _refuse_personal_handouts(submissions)
        sandbox.wait_until_ready()
        records = out / STATE / "marks"
        records.mkdir(parents=True, exist_ok=True)
        batch = Batch(assignment, sandbox, options.limits, records)
        pages = Pages(out, assignment)
        rows: dict[str, Row] = {}
        present: set[str] = set()
        reused = 0
        workers = options.workers or default_workers(options.limits)
        with closing(batch.grade(submissions, workers)) as results:
            for graded in tqdm(results, "Grading", len(submissions), unit=" notebooks"):
                sender = graded.submission.sender
                rows[sender.label] = _row(graded, assignment)
                pages.add(graded, edited.get(sender.label, {}))
                reused += graded.is_reused
                found = roster.find(sender.label, sender.aliases) or graded.student
                present |= {found.label} if found else set()

    senders = [submission.sender for submission in submissions]
    absent = _absent(senders, present, roster, worksheet)
    nothing = Marks.none(assignment, "No submission.")
    rows |= {s.label: _row(Graded(Submission(s, None), nothing), assignment) for s in absent}
    sheet = marksheet.write(rows)
    remarks = [
        f"Your edit for {label} is kept: {'; '.join(edits)}."
        for label, edits in sheet.edits.items()
    ]
    remarks += _doubts(sheet, assignment.max_score)
    if earlier := [
        s for s, row in sheet.rows.items() if row.get("file") != rows.get(s, {}).get("file")
    ]:
        remarks.append(f"Not in this download, and kept as they were: {', '.join(earlier)}.")
    # Someone with no submission may be excused, so their zero goes up only if it was edited.
    uploaded = [*senders, *(sender for sender in absent if sender.label in sheet.edits)]
    uploads = _write_uploads(uploaded, sheet, assignment, out, options, worksheet, remarks)
    pages.write_report(sheet, remarks, contained=sandbox.contained)
    noted = sum(bool(row["notes"]) for row in rows.values())
    return [
        f"Graded {counted(len(submissions), 'submission')}"
        + (f" ({reused} kept from an earlier run)." if reused else "."),
        *([f"{noted} of {len(rows)} students have a note in the report."] if noted else []),
        *remarks,
        f"Marks: {marksheet.path}",
        f"Class report: {out / 'report.html'}",
        f"Feedback: {out / 'feedback'}",
        *(f"To upload: {path}" for path in uploads),
    ]


def _refuse_personal_handouts(submissions: list[Submission]) -> None:
    """Their right numbers would be marked wrong. A stray one must not hold up a class."""
    personal = []
    for file in filter(None, (submission.file for submission in submissions[:_SAMPLED])):
        with suppress(Unreadable):
            personal.append(has_own_data(code_cells(file)))
    if 2 * sum(personal) > len(personal):
        raise CourseError(
            "These are handouts in which each student has their own data. Grade them with "
            "--assignment and the assignment.json that was written with them."
        )


def _doubts(sheet: Sheet, max_score: float) -> list[str]:
    """Scores that look like a slip of the instructor's."""
    scores = {label: number(row.get("score", "")) or 0 for label, row in sheet.rows.items()}
    if not any(scores.values()):
        return ["Nobody has any points. Check that this is the right lesson or assignment."]
    return [
        f"Check the score of {label}: {figure(score)} is not between 0 and {figure(max_score)}."
        for label, score in scores.items()
        if not 0 <= score <= float(figure(max_score))
    ]


def _row(graded: Graded, assignment: Assignment) -> Row:
    submission, marks = graded.submission, graded.marks
    return {
        "max_score": figure(assignment.max_score),
        **{task.name: figure(marks.points(task)) for task in assignment.tasks},
        "file": str(submission.file.path) if submission.file else "",
        "notes": " ".join([*marks.notes, *submission.notes]),
    }


def _absent(
    senders: list[Sender], present: set[str], roster: Roster, worksheet: gradebooks.Worksheet | None
) -> list[Sender]:
    if worksheet:
        numbers = {sender.number for sender in senders if sender.system == "moodle"}
        absent = [other for other in worksheet.participants() if other.number not in numbers]
    else:
        absent = [Sender(s.label, s.label) for s in roster.students if s.label not in present]
    labels = {sender.label for sender in senders}
    return [sender for sender in absent if sender.label not in labels]


def _write_uploads(
    senders: list[Sender],
    sheet: Sheet,
    assignment: Assignment,
    out: Path,
    options: Options,
    worksheet: gradebooks.Worksheet | None,
    remarks: list[str],
) -> list[Path]:
    scores = {sender: sheet.rows[sender.label]["score"] for sender in senders}
    systems = {sender.system for sender in senders}
    texts = {}
    if "canvas" in systems:
        column = options.canvas_column or assignment.title
        texts[out / gradebooks.CANVAS] = gradebooks.canvas_csv(scores, column, assignment.max_score)
        remarks += [
            f"{s.label} has no Canvas ID, so is not in the upload." for s in senders if not s.system
        ]
    if worksheet:
        texts[out / gradebooks.MOODLE], unfilled = worksheet.filled(scores, assignment.max_score)
        remarks += unfilled
    elif "moodle" in systems:
        remarks.append("For a file to upload to Moodle, run again with --worksheet FILE.")
    for path, text in texts.items():
        gradebooks.write_upload(path, text)
    return list(texts)
