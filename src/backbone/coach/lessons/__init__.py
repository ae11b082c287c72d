"""What a family's course teaches: its maxims, and the positions in which to practise them."""
