"""Textbook formulas for a hypothesis and its complement."""


def total(prior, hit, false_alarm):
    return prior * hit + (1 - prior) * false_alarm


def posterior(prior, hit, false_alarm):
    return prior * hit / total(prior, hit, false_alarm)
