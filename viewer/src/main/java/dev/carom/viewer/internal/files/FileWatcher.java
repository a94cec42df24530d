package dev.carom.viewer.internal.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * Detects that a file has been saved, by polling. Unlike a {@code WatchService}, that works through links, on network
 * drives, and for editors that replace a file.
 */
public final class FileWatcher {
    public static final long PERIOD_NANOS = 200_000_000;

    private final Path file;
    private Map<String, Object> reported;
    private Map<String, Object> latest;
    private long polledAt;

    public FileWatcher(Path file, long now) {
        this.file = file;
        reported = readState();
        latest = reported;
        polledAt = now;
    }

    /** True once for each change, after the file has stayed the same for a period, since it may be half written. */
    public boolean pollSaved(long now) {
        if (now - polledAt < PERIOD_NANOS) return false;
        polledAt = now;
        Map<String, Object> before = latest;
        latest = readState();
        if (!latest.equals(before) || latest.equals(reported)) return false;
        reported = latest;
        return true;
    }

    private Map<String, Object> readState() {
        try {
            return Files.readAttributes(file, "lastModifiedTime,size,fileKey");
        } catch (IOException absent) {
            return Map.of();
        }
    }
}
