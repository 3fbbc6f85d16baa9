"""A person's cards, and what each gesture with them means."""
