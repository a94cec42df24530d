package dev.carom;

/** A checkpoint that cannot be used: cut short, damaged, too large, or from a newer version. The message says which. */
public final class CheckpointException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    CheckpointException(RuntimeException cause) {
        super(cause.getMessage(), cause);
    }
}
