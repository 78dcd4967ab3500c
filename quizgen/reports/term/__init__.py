"""A course over a term: the results of several exam folders, as one workbook and one page."""
