package dev.carom.scenes.internal.io;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.regex.Pattern;

/**
 * What the name of an output leads to.
 *
 * @param path absolute, with links followed, even if nothing is there yet
 * @param isStream whether it is a pipe, a device or an open descriptor, which is neither replaced nor locked
 */
public record OutputTarget(Path path, boolean isStream) {
    /** The limit on Linux. */
    private static final int MAX_LINKS = 40;

    /** These look like links, but stand for something that is already open and may have no name. */
    private static final Pattern DESCRIPTOR = Pattern.compile("/dev/std(out|err)|/(dev|proc/\\w+)/fd/\\d+");

    public static OutputTarget of(Path file) throws IOException {
        Path path = file.toAbsolutePath();
        for (int links = 0; !DESCRIPTOR.matcher(path.normalize().toString()).matches(); links++) {
            if (!Files.isSymbolicLink(path)) return notALink(path);
            if (links == MAX_LINKS) throw new FileSystemException(null, null, "its links go round in a circle");
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        return new OutputTarget(path, true);
    }

    private static OutputTarget notALink(Path path) throws IOException {
        if (Files.isDirectory(path)) throw new FileSystemException(null, null, "it is a directory; name a file");
        boolean exists = Files.exists(path);
        if (exists && !Files.isWritable(path)) throw new AccessDeniedException(path.toString());
        return new OutputTarget(path, exists && !Files.isRegularFile(path));
    }

    OutputStream openStream() throws IOException {
        // Opened anew, a standard stream that is redirected to a file would overwrite the program's other output.
        return switch (path.normalize().toString()) {
            case "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1" -> neverClosed(FileDescriptor.out);
            case "/dev/stderr", "/dev/fd/2", "/proc/self/fd/2" -> neverClosed(FileDescriptor.err);
            default -> Files.newOutputStream(path, StandardOpenOption.APPEND);
        };
    }

    private static OutputStream neverClosed(FileDescriptor descriptor) {
        return new FileOutputStream(descriptor) {
            @Override
            public void close() {}
        };
    }
}
