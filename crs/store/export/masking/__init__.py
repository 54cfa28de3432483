"""Finding and hiding personal details in what people typed."""
