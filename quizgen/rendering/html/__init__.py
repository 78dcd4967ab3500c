"""HTML in three layers: `fragments` from the document tree, whole `pages`, and the student's `paper`."""
