"""The course as a whole: building notebooks, the learner's folder, lectures and the site."""
