"""What rounding the steps, or reading a table, may earn."""

import pytest

from tests.marking.test_doubts import graded

# P(well | negative) = 0.9405 / 0.941 = 0.999469
SCREENING = {
    "events": {"ill": "is ill", "positive": "tests positive"},
    "given": {"P(ill)": "1%", "P(positive | ill)": "95%", "P(positive | not ill)": "5%"},
    "answer": "P(not ill | not positive)",
}
T_INTERVAL = {
    "params": {"q": "beta_quantile(0.05, 25 / 2, 1/2)", "t": "sqrt(25 * (1 - q) / q)"},
    "answer": "7.83 + t * 0.94 / sqrt(26)",
}


@pytest.mark.parametrize(
    ("question", "response", "status"),
    [
        (SCREENING, "0.99947", "right"),
        (SCREENING, "0.99999", "wrong"),
        (SCREENING, "0.9998", "wrong"),
        ({"answer": "normal_quantile(0.9, 70, 12)"}, "85.36", "right"),  # z = 1.28 for 1.2816
        ({"answer": "normal_quantile(0.9, 70, 12)"}, "85.48", "wrong"),  # z = 1.29
        ({"answer": "normal_quantile(0.95, 70, 12)"}, "89.68", "right"),  # z = 1.64 for 1.6449
        ({"answer": "normal_quantile(0.95, 70, 12)"}, "89.80", "right"),  # z = 1.65
        ({"answer": "normal_quantile(0.95, 70, 12)"}, "93.52", "wrong"),  # z = 1.96
        ({"answer": "1 - normal_cdf(86, 70, 12)", "digits": 4}, "0.0918", "right"),  # z = 1.33 for 4/3
        ({"answer": "1 - normal_cdf(86, 70, 12)", "digits": 4}, "0.0968", "wrong"),  # z = 1.3
        ({"answer": "1 - normal_cdf(83, 80, 8 / sqrt(40))"}, "0.0087", "right"),  # 3 / 1.26 = 2.38
        ({"answer": "1 - normal_cdf(83, 80, 8 / sqrt(40))"}, "0.0086", "right"),  # the same, without a table
        ({"answer": "1 - normal_cdf(83, 80, 8 / sqrt(40))"}, "0.0082", "wrong"),  # z = 2.4
        ({"answer": "1 - normal_cdf(3.27, 0, 1)"}, "0.0005", "right"),  # for 0.000538
        ({"answer": "1 - normal_cdf(3.27, 0, 1)"}, "0.0006", "wrong"),
        ({"answer": "1 - poisson_cdf(5, 1.6)"}, "0.0062", "right"),  # six terms sum to 0.9938, for 0.99396
        ({"answer": "1 - poisson_cdf(5, 1.6)"}, "0.0237", "wrong"),  # one term too few
        (T_INTERVAL, "8.21", "right"),
        (T_INTERVAL, "8.19", "wrong"),  # z = 1.96 for t = 2.06
        ({"answer": "(99 + 2563) / 26 + 2.06 * 9.4 / sqrt(26)"}, "106.20", "right"),  # 102.4 + 3.8
        ({"answer": "(99 + 2563) / 26 + 2.06 * 9.4 / sqrt(26)"}, "106.00", "wrong"),  # z for t
    ],
)
def test_sound_rounding_earns_the_points_and_a_guess_does_not(tmp_path, question, response, status):
    assert graded(tmp_path, question, response)["status"] == status
