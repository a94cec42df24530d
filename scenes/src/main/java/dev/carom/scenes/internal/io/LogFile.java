package dev.carom.scenes.internal.io;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A file that grows as a run goes on, with one writer at a time. It is not buffered. A write that fails cuts it back
 * to the last {@link #commit}, so that it ends in a whole row or frame.
 *
 * <p>It works on an interrupted thread, and leaves the flag set. Every {@link IOException} names the file.
 */
public final class LogFile extends OutputStream {
    /** Locks are mandatory on Windows, so the locked byte is one that no reader reaches. */
    private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

    /** By file key. It is asked before a file is opened, since closing any descriptor drops a process's POSIX lock. */
    private static final Map<Object, LogFile> OPEN = new HashMap<>();

    private final Path file;
    private final OutputStream out;
    /** Null for a pipe or a device. Unlike a {@code FileChannel}, it is not closed by an interrupt. */
    private final @Nullable RandomAccessFile regular;

    private long writtenBytes;
    private long committedBytes;

    private LogFile(Path file, OutputStream out, @Nullable RandomAccessFile regular) {
        this.file = file;
        this.out = out;
        this.regular = regular;
    }

    /** Starts a log in place of any file that is there, unless that is another writer's open log. */
    public static LogFile create(Path file) throws IOException {
        return open(file, /* append= */ false);
    }

    /** Goes on at the end of a log that was closed. */
    public static LogFile append(Path file) throws IOException {
        return open(file, /* append= */ true);
    }

    private static synchronized LogFile open(Path file, boolean append) throws IOException {
        try {
            OutputTarget target = OutputTarget.of(file);
            if (target.isStream()) return new LogFile(file, target.openStream(), null);
            requireNoWriter(file);
            if (Files.notExists(file))
                Files.newOutputStream(file, StandardOpenOption.CREATE).close();
            RandomAccessFile regular = new RandomAccessFile(file.toFile(), "rw");
            try {
                lock(regular.getChannel(), /* shared= */ false);
                if (append) regular.seek(regular.length());
                else regular.setLength(0);
                LogFile log = new LogFile(file, new FileOutputStream(regular.getFD()), regular);
                log.writtenBytes = regular.length();
                log.commit();
                OPEN.put(key(file), log);
                return log;
            } catch (IOException e) {
                regular.close();
                throw e;
            }
        } catch (IOException e) {
            throw FileFailures.named(file, e);
        }
    }

    /** Throws if the file is an open log of this process or another. It creates and changes nothing. */
    public static synchronized void requireNoWriter(Path file) throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) return;
        try {
            if (OPEN.containsKey(key(file))) throw inUse("this program is already writing it; close that log first");
            try (FileChannel channel = FileChannel.open(file)) {
                lock(channel, /* shared= */ true);
            }
        } catch (IOException e) {
            throw FileFailures.named(file, e);
        }
    }

    private static void lock(FileChannel channel, boolean shared) throws IOException {
        try {
            if (channel.tryLock(LOCKED_BYTE, 1, shared) != null) return;
        } catch (IOException noLocksOnThisFileSystem) {
            return;
        }
        throw inUse("another run is writing it; wait for that run to end");
    }

    private static IOException inUse(String reason) {
        return new FileSystemException(null, null, reason + ", or choose another name");
    }

    private static Object key(Path file) throws IOException {
        Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
        return key != null ? key : file.toRealPath();
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
            writtenBytes += length;
        } catch (IOException e) {
            rollBack(e);
            throw FileFailures.named(file, e);
        }
    }

    /** Marks what has been written so far as whole. */
    public void commit() {
        committedBytes = writtenBytes;
    }

    /** Cuts the file back to the last commit after a failure, to which any further failure is added. */
    public void rollBack(Throwable failure) {
        writtenBytes = committedBytes;
        try {
            if (regular != null) regular.setLength(committedBytes);
        } catch (IOException e) {
            failure.addSuppressed(e);
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (LogFile.class) {
            OPEN.values().remove(this);
            try (regular) {
                out.close();
            } catch (IOException e) {
                throw FileFailures.named(file, e);
            }
        }
    }
}
