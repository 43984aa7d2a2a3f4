"""Reading a post that a person wrote: nothing counts unless it is wholly understood."""
