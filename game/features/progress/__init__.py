"""Each person's page: ratings, scores and the ladder."""
