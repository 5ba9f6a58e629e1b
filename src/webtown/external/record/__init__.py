"""Write cases for an application that we did not make, by exploring it or watching a person."""
