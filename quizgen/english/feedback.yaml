# A student's feedback page. What a mark means is in verdicts.yaml.
title: "{title}: feedback"
score: Your score
out-of: "{points} of {possible}"
percent: "{percent}%"
overview: Your marks, part by part
your-answer: "Your answer:"
your-choice: your choice
right-choice: correct
solution: Worked solution
rubric: What a good answer has
comment: "Marker's comment:"
marks-only: This page shows your marks only, without answers or solutions.
some-withheld: Some questions show your marks only, because not everyone has sat the exam yet.
held: Your work has been received, but its marking is not finished. There are no marks to show yet. Your instructor will tell you if anything is needed from you.
scanned-page: "Your work as scanned: {number} of {count}"

# Corrections
reason: "Note from your instructor:"
not-counted: not counted
dropped: This was taken out of the exam. It counts neither for nor against you.
full-credit: Everyone gets full credit for this.
voided: None of the printed choices was right, so you get full credit.
points: Your instructor set the points for this.
late: Late work
late-deduction: "{deduction} deducted from the {earned} you earned"
late-waived: deduction waived

# What to do next
practise: What to practise
practise-topics: "These are the topics where you lost the largest share of the points. If you have quizgen, type this in a terminal for fresh questions on them, with hints:"
practise-any: "If you have quizgen, type this in a terminal for fresh questions, with hints:"
practise-weakest: "These are the topics where you lost the largest share of the points:"
practise-page: Open the practice page for fresh questions, with hints.
