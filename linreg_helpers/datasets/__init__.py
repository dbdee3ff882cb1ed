"""The bundled data, and reading a table of your own."""
