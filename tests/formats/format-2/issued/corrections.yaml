# 'quizgen grade' applies this file, and says whose score changed. To undo an entry, delete it.
# Remove the '# ' before an example and edit it, or paste a line from results/review.csv at the end.
# A key such as 'students' may appear more than once. Question ids are in instructor/key.csv.
exam: q1d98871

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
drop: [die.b]
full-credit: [suit]
credit: {complement: 50%}
ignore: [in/notes.txt]
checked: [sheet.csv]
students:
  "002": {use: in/work.yaml}
  "003": {points: {2: 0.5}, reason: Appeal upheld}
  "004": {paper: "005"}
  "005": {answers: {}, points: {4: 0}}
  "007": {answers: {2: 3/4}, points: {4: 50%}}
confirm: [k1958f99]
confirm: [kc6643ad]
