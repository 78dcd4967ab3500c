"""The cost of drawing each shipped question with variables, against `car-rattle`. Exits 1 above twice that.

python -m benchmarks.drawing
"""

import sys
import time
from statistics import median

from quizgen.authoring.bank import load_bank
from quizgen.authoring.source import shipped_files
from quizgen.workflows.show import draw_questions

DRAWS, ROUNDS, MOST = 20, 3, 2


def seconds(template, seed):
    start = time.process_time()
    list(draw_questions([template], seed, DRAWS))
    return (time.process_time() - start) / DRAWS


def main():
    templates = {one.id: one for name in shipped_files() for one in load_bank(name).templates}
    base, ratios = templates["car-rattle"], {}
    for template in (one for one in templates.values() if one.variables):
        pairs = [
            (seconds(template, str(seed)), seconds(base, f"{template.id} {seed}")) for seed in range(ROUNDS)
        ]
        ratios[template.id] = median(own / other for own, other in pairs)
    for name in sorted(ratios, key=ratios.get):
        print(f"{ratios[name]:6.2f}  {name}, with {len(templates[name].parts)} parts")
    whole, each = (
        median(ratios.values()),
        median(ratio / len(templates[name].parts) for name, ratio in ratios.items()),
    )
    print(
        f"The median of {len(ratios)} questions is {whole:.2f} (at most {MOST}), or {each:.2f} for each part."
    )
    return whole > MOST


if __name__ == "__main__":
    sys.exit(main())
