# The message that goes with a student's files, from 'quizgen send'. Each entry is a paragraph.
papers-subject: "{title}: your paper"
feedback-subject: "{title}: your feedback"
changed-subject: "{subject} (version {number})"
greeting: Hello {name},
papers: Your paper is attached. It was made for you alone, so please don't pass it on.
quiz-file: "To answer in a terminal, save {file} and open it with 'quizgen take'."
feedback: Your marks and feedback are attached.
changed: This takes the place of what you were sent before.
closing: If something is missing or looks wrong, please tell your instructor.
