package dev.carom.viewer;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** A file that is written bit by bit under another name, and takes its own only when it is whole. */
final class Draft {
    /** The limit on Linux. */
    private static final int MOST_LINKS = 40;

    /** Absolute, and empty at first. */
    final Path path;

    private final Path target;
    /** A pipe or a device is written to, and never replaced. */
    private final boolean special;

    Draft(Path file) throws IOException {
        target = followLinks(file);
        if (Files.isDirectory(target)) throw new FileSystemException(file.toString(), null, "it is a folder");
        if (Files.exists(target) && !Files.isWritable(target)) throw new AccessDeniedException(file.toString());
        special = Files.exists(target) && !Files.isRegularFile(target);
        try {
            path = special
                    ? Files.createTempFile("carom-", ".tmp")
                    : Files.createFile(target.resolveSibling(".carom-" + UUID.randomUUID() + ".tmp"));
        } catch (NoSuchFileException e) {
            throw new NoSuchFileException(file.toString(), null, "its folder does not exist");
        } catch (AccessDeniedException e) {
            throw new AccessDeniedException(file.toString(), null, "its folder cannot be written to");
        }
        // Ctrl-C would leave it behind.
        path.toFile().deleteOnExit();
    }

    private static Path followLinks(Path file) throws IOException {
        Path target = file.toAbsolutePath();
        for (int links = 0; links < MOST_LINKS; links++) {
            if (!Files.isSymbolicLink(target) || (Files.exists(target) && !Files.isRegularFile(target))) return target;
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        throw new FileSystemException(file.toString(), null, "its links go round in a circle");
    }

    void publish() throws IOException {
        if (special) {
            try (OutputStream out = Files.newOutputStream(target)) {
                Files.copy(path, out);
            }
            return;
        }
        PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (old != null && Files.exists(target)) {
            Files.setPosixFilePermissions(path, old.readAttributes().permissions());
        }
        Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
    }

    void delete() throws IOException {
        Files.deleteIfExists(path);
    }
}
