"""What is certain about each game beyond its rules. Proofs rest on this alone, and it imports no guide."""
