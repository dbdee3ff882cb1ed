"""Where students' code runs. Nothing loaded there knows an answer or a secret."""
