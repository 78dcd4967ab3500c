"""Workbooks and zips built in memory. Every student is made up."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook


def workbook(**worksheets):
    """Each worksheet is a list of rows. A cell given as a pair is a value and its number format."""
    book = Workbook()
    book.remove(book.active)
    for title, rows in worksheets.items():
        sheet = book.create_sheet(title)
        for number, row in enumerate(rows, 1):
            for column, content in enumerate(row, 1):
                value, style = content if isinstance(content, tuple) else (content, "General")
                sheet.cell(number, column, value).number_format = style
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def zipped(files):
    saved = io.BytesIO()
    with ZipFile(saved, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return saved.getvalue()


def edited(content, old, new):
    """A workbook with other XML in its first worksheet."""
    with ZipFile(io.BytesIO(content)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    name = "xl/worksheets/sheet1.xml"
    assert old.encode() in files[name]
    return zipped({**files, name: files[name].replace(old.encode(), new.encode())})
