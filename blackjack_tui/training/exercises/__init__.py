"""What each drill asks, how it judges an answer, and what it reports. Any front end can put the questions."""
