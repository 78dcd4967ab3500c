"""YAML -> Template: banks and exams, read and validated."""
