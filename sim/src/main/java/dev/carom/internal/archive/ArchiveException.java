package dev.carom.internal.archive;

/** Why an archive cannot be used, in words for the user. */
public final class ArchiveException extends RuntimeException {
    private static final String REMEDY = "use an earlier checkpoint, or copy this one again";

    private static final long serialVersionUID = 1L;
    private static final int LONGEST_DETAIL = 200;

    public ArchiveException(String message) {
        super(message);
    }

    public static ArchiveException damaged(String detail) {
        return new ArchiveException("this checkpoint is damaged (" + brief(detail) + "); " + REMEDY);
    }

    static ArchiveException cutShort(String bytes) {
        return new ArchiveException("this checkpoint is cut short, after " + bytes + " bytes; " + REMEDY);
    }

    public static ArchiveException unknown(String what) {
        return new ArchiveException("this checkpoint holds " + brief(what)
                + ", which must come from a newer version of Carom; open it with that one");
    }

    /** A detail may quote the file, which may hold anything. */
    private static String brief(String detail) {
        String cut = detail.length() > LONGEST_DETAIL ? detail.substring(0, LONGEST_DETAIL) + "..." : detail;
        return cut.replaceAll("[\\p{Cc}\\v]+", " ");
    }
}
