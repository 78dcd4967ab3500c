"""Getting each student their own files: by email, or through an LMS."""
