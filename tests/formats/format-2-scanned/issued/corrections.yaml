# 'quizgen grade' applies this file, and says whose score changed. To undo an entry, delete it.
# Remove the '# ' before an example and edit it, or paste a line from results/review.csv at the end.
# A key such as 'students' may appear more than once. Question ids are in instructor/key.csv.
exam: q4974a25

# drop: [QUESTION]                # out of the total of each paper that has it
# full-credit: [QUESTION.b]       # a question or a part, for all who handed in
# credit: {complement: 50%}       # for answers with this note in results/answers.csv
# ignore: [notes.txt]             # a file or row in submissions/ that is nobody's work

# students:
#   "00246":
#     use: late/00246.yaml        # the submission that counts
#     paper: 2                    # the paper that they really sat
#     answers: {2a: 3/4}          # in place of what they handed in, by the number on their paper
#     points: {3: 1}              # whatever the answer
#     reason: Appeal upheld       # shown in their feedback

students: {'001': {pages: {scans.pdf page 2: 3}}}

students: {'001': {answers: {'1': 3/4}}}
