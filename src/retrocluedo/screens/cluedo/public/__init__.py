"""What everyone may see. These screens are given an onlooker's view."""
