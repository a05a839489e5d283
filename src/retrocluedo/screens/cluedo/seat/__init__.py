"""What one player does and sees. These screens are given that player's seat."""
