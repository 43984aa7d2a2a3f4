"""The battle screen: it draws a Board, a Menu and a Report, and sends command lines."""
