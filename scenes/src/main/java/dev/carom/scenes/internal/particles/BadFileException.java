package dev.carom.scenes.internal.particles;

/** Why a particle file cannot be read, and what to do. {@link ParticleReader} puts the file's name in front. */
class BadFileException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The line of a fault that lies in no one line. */
    static final int WHOLE_FILE = 0;

    final int line;

    BadFileException(int line, String message) {
        super(message);
        this.line = line;
    }

    BadFileException(String message) {
        this(WHOLE_FILE, message);
    }

    /** The file ends too soon, so the frames before this one may be whole. */
    static final class Truncated extends BadFileException {
        private static final long serialVersionUID = 1L;

        Truncated(int line, String message) {
            super(line, message);
        }
    }
}
