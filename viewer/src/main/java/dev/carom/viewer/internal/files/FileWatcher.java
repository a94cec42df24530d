package dev.carom.viewer.internal.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Detects that a file has been saved, by polling. Unlike a {@code WatchService}, that works through links, on network
 * drives, and for editors that replace a file.
 */
public final class FileWatcher {
    public static final long PERIOD_NANOS = 200_000_000;

    private record FileState(
            FileTime modified, long size, @Nullable Object identity) {}

    private final Path file;
    private @Nullable FileState reported;
    private @Nullable FileState latest;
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
        FileState before = latest;
        latest = readState();
        if (!Objects.equals(latest, before) || Objects.equals(latest, reported)) return false;
        reported = latest;
        return true;
    }

    private @Nullable FileState readState() {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new FileState(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey());
        } catch (IOException absent) {
            return null;
        }
    }
}
