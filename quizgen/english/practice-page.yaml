# What the practice page says, besides what it shares with practice.yaml
notice: For practice only. This page holds its own answers, and sends nothing to anyone.
no-script: This page needs JavaScript and a recent browser. If this is a preview, download the file and open it.
topic: Topic
guided: All topics, in order
no-topic: This page has no topic “{topic}”, so here are all of them in order.
part: Part ({label})
check: Check
hint: Hint
steps: Step by step
reveal: Show the answer
skip: Skip
next: Next question
new-round: Go round again
none-left: That was the last question here. Go round again, or pick another topic.
empty: Give an answer first, or press “{button}”.
plain: This page can't be sure how to mark that. Give a plain number, in the form that is asked for.
try-again: You gave {response}. Try once more.
mismatch: That doesn't match the answer.
own-answer: This page can't follow your own earlier answers through. Work from the ones that it shows.
kept: This browser keeps your progress.
not-kept: This browser can't keep your progress, so it lasts until you close or reload the page.
passed: Passed
restart: Start again
restart-confirm: Erase your practice progress from this browser, and start from the beginning?
same: That is the answer that you gave before. Change it for your second try.
