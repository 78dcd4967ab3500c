"""Key + Submission -> Marks."""
