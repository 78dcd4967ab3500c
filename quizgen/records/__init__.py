"""The frozen records that the other packages pass along, and their stored form."""
