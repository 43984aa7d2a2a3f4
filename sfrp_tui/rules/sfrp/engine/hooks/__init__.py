"""What a status, a panel or an effect may implement, and the book that holds them."""
