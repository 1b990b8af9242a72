"""Letting go of an exception from deep in a recursion."""


def dismantle(error: BaseException) -> None:
    """Frees its traceback a frame at a time.

    Left alone, each link frees the next from within C, and some thousands of them overflow a browser's stack.
    """
    frames, link, error.__traceback__ = [], error.__traceback__, None
    while link:
        frames.append(link.tb_frame)
        link.tb_next, link = None, link.tb_next
    while frames:
        frames.pop()  # the innermost first, since each holds its caller
