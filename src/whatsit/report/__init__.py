"""Everything that shows a result: the terminal, figures and the lesson page."""
