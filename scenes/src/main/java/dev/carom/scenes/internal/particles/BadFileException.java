package dev.carom.scenes.internal.particles;

/** Why a particle file cannot be read, and what to do. Whoever knows the file's name puts it in front. */
public final class BadFileException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The line of a fault that lies in no one line. */
    static final int WHOLE_FILE = 0;

    private final int line;

    BadFileException(int line, String cause) {
        super(cause);
        this.line = line;
    }

    public String in(String file) {
        return file + (line == WHOLE_FILE ? "" : ":" + line) + ": " + getMessage();
    }
}
