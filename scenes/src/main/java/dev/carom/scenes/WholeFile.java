package dev.carom.scenes;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;

/** Writes a file so that a failure or a kill leaves either all of the old one or all of the new. */
final class WholeFile {
    /** The limit on Linux. */
    private static final int MOST_LINKS = 40;

    /** Written through their own descriptors: opened anew on a redirected file, they would overwrite other output. */
    private static final Map<String, FileDescriptor> STANDARD_STREAMS = Map.of(
            "/dev/stdout", FileDescriptor.out,
            "/dev/fd/1", FileDescriptor.out,
            "/proc/self/fd/1", FileDescriptor.out,
            "/dev/stderr", FileDescriptor.err,
            "/dev/fd/2", FileDescriptor.err,
            "/proc/self/fd/2", FileDescriptor.err);

    /** These look like links, but stand for something that is already open and may have no name. */
    private static final Pattern DESCRIPTOR = Pattern.compile("/dev/std(out|err)|/(dev|proc/\\w+)/fd/\\d+");

    /** Writes all of a file's bytes, and leaves the stream open. */
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private WholeFile() {}

    static void write(Path file, Content content) throws IOException {
        try {
            writeTo(followLinks(file.toAbsolutePath()), content);
        } catch (IOException e) {
            throw FileFailures.named(file, e);
        }
    }

    /** Where the links lead, even if nothing is there yet. */
    private static Path followLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; links < MOST_LINKS; links++) {
            if (isDescriptor(target) || !Files.isSymbolicLink(target)) return target;
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        throw new FileSystemException(file.toString(), null, "its links go round in a circle");
    }

    private static boolean isDescriptor(Path file) {
        return DESCRIPTOR.matcher(file.normalize().toString()).matches();
    }

    private static void writeTo(Path target, Content content) throws IOException {
        FileDescriptor standard = STANDARD_STREAMS.get(target.normalize().toString());
        if (standard != null) {
            content.writeTo(new FileOutputStream(standard));
        } else if (Files.isDirectory(target)) {
            throw new FileSystemException(target.toString(), null, "it is a directory; name a file");
        } else if (isDescriptor(target) || (Files.exists(target) && !Files.isRegularFile(target))) {
            try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.APPEND)) {
                content.writeTo(out);
            }
        } else {
            replace(target, content);
        }
    }

    private static void replace(Path target, Content content) throws IOException {
        boolean exists = Files.exists(target);
        if (exists && !Files.isWritable(target)) throw new AccessDeniedException(target.toString());
        // Files.createTempFile would leave the result readable by its owner alone.
        Path draft = target.resolveSibling(".carom-" + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (exists) copyPermissions(target, draft);
                content.writeTo(Channels.newOutputStream(channel));
                channel.force(false);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            flushFolder(target.resolveSibling("."));
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Makes the rename outlast a power cut. */
    private static void flushFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException ignored) {
            // Some systems cannot open a folder. The file is then the old one or the new, but still whole.
        }
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(from, PosixFileAttributeView.class);
        if (view != null)
            Files.setPosixFilePermissions(to, view.readAttributes().permissions());
    }
}
