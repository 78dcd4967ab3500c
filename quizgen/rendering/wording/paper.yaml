# What a paper says besides its questions, in every format. A key that ends in -one is the singular.
student-id: Student id
name: Name
paper: Paper
code: Code
total: Total
question: Question {number}
points: "{points} points"
points-one: "{points} point"
answer: Answer
"true": "True"
"false": "False"

# How to answer
choice: Choose one.
multiple: Choose all that apply.
true-false: Choose true or false.
written: Answer in your own words.
probability: Answer with a probability.
percent: Answer with a percentage.
count: Answer with a whole number.
odds: Answer with odds, as a ratio a:b or as a single number.
number: Answer with a number.
places: Give at least {places} decimal places.
places-one: Give at least {places} decimal place.
places-none: You may round to a whole number.
