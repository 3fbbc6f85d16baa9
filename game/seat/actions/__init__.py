"""What each gesture does. Each gives back a reply for the presenter to show."""
