package dev.carom.scenes.internal.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/**
 * Replaces a file atomically: a draft is written beside it, synced and renamed. A failure or a kill leaves all of the
 * old file or all of the new. A link is followed and kept; a pipe or a device is written to and never replaced.
 *
 * <p>It works on an interrupted thread, and leaves the flag set. Every {@link IOException} names the file.
 */
public final class WholeFile implements Closeable {
    /** Writes all of a file's bytes. The stream is not buffered. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private final Path file;
    private final OutputTarget target;
    private final Path draft;

    private WholeFile(Path file, OutputTarget target) throws IOException {
        this.file = file;
        this.target = target;
        if (target.isStream()) {
            draft = Files.createTempFile("carom-", ".tmp");
            return;
        }
        LogFile.requireNoWriter(target.path());
        // Files.createTempFile would leave a new file readable by its owner alone.
        draft = Files.createFile(target.path().resolveSibling(".carom-" + UUID.randomUUID() + ".tmp"));
        PosixFileAttributeView old = Files.getFileAttributeView(target.path(), PosixFileAttributeView.class);
        if (old != null && Files.exists(target.path())) {
            Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
        }
    }

    /** Writes a file in one call. */
    public static void write(Path file, Content content) throws IOException {
        try {
            OutputTarget target = OutputTarget.of(file);
            if (target.isStream()) {
                try (OutputStream out = target.openStream()) {
                    content.writeTo(out);
                }
                return;
            }
            try (WholeFile whole = new WholeFile(file, target)) {
                try (OutputStream out = Files.newOutputStream(whole.draft)) {
                    content.writeTo(out);
                }
                whole.commit();
            }
        } catch (IOException e) {
            throw FileFailures.named(file, e);
        }
    }

    /** Starts a file that is written over time, or by another program: fill {@link #path}, then {@link #commit}. */
    public static WholeFile draft(Path file) throws IOException {
        try {
            WholeFile whole = new WholeFile(file, OutputTarget.of(file));
            // Ctrl-C would leave it behind.
            whole.draft.toFile().deleteOnExit();
            return whole;
        } catch (IOException e) {
            throw FileFailures.named(file, e);
        }
    }

    /** The draft: absolute, and empty at first. */
    public Path path() {
        return draft;
    }

    /** Puts the draft in the file's place. */
    public void commit() throws IOException {
        try {
            if (target.isStream()) {
                try (OutputStream out = target.openStream()) {
                    Files.copy(draft, out);
                }
                return;
            }
            sync(draft, StandardOpenOption.WRITE);
            Files.move(draft, target.path(), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw FileFailures.named(file, e);
        }
        try {
            sync(target.path().resolveSibling("."), StandardOpenOption.READ);
        } catch (IOException ignored) {
            // Some systems cannot open a folder. A power cut may then undo the rename, but either file is whole.
        }
    }

    /** A {@code FileChannel} would close itself on an interrupted thread; this kind of channel does not. */
    private static void sync(Path path, OpenOption access) throws IOException {
        try (AsynchronousFileChannel channel = AsynchronousFileChannel.open(path, access)) {
            channel.force(true);
        }
    }

    /** Deletes the draft, if it is still there. */
    @Override
    public void close() throws IOException {
        Files.deleteIfExists(draft);
    }
}
