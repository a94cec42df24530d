package dev.carom.scenes.internal.particles;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The formats that can be read, and how to tell them from the start of a file. */
public enum ParticleFormat {
    TABLE("a table"),
    HARD_DISCS("hard discs"),
    UNIVERSE("an N-body universe"),
    XYZ("extended XYZ"),
    DUMP("a LAMMPS dump"),
    DATA("a LAMMPS data file");

    private static final Pattern SCENE = Pattern.compile("\\s*+(?:[{\\[%]|-[- ]|[\"']?[\\w.<]++[\"']?\\s*+:).*+");
    private static final Pattern DUMP_ITEM = Pattern.compile("(?i)\\s*+ITEM:\\s*+(TIMESTEP|NUMBER OF|BOX|ATOMS).*+");
    private static final Pattern ATOM_COUNT = Pattern.compile("(?i)\\s*+\\S++\\s++atoms\\s*+(#.*+)?");
    private static final Pattern X_SPAN = Pattern.compile("(?i)\\s*+\\S++\\s++\\S++\\s++xlo\\s++xhi.*+");
    private static final Pattern XYZ_KEY = Pattern.compile("(?i)\\b(Properties|Lattice) *+=");
    private static final Pattern WIDE_CHARACTERS = Pattern.compile(".?\0+.\0");
    private static final Pattern EXTENSION = Pattern.compile(
            "(?i)\\.(?:(?<table>[ct]sv)|(?:e|ext)?(?<xyz>xyz)|txt|data?|dump|lmp|lammpstrj)(?:\\.gz)?$");

    /** Completes "read as ...". */
    final String description;

    ParticleFormat(String description) {
        this.description = description;
    }

    /** Empty for anything else, which may be a scene. The name only decides who says what is wrong with a bad file. */
    static Optional<ParticleFormat> of(List<String> head, String name) {
        Matcher extension = EXTENSION.matcher(name);
        boolean particleName = extension.find();
        List<String> lines = head.stream().filter(LineReader::isData).toList();
        // An empty scene is sound, but an empty file under such a name is what a failed export leaves.
        if (lines.isEmpty() && particleName) throw new BadFileException("this file is empty; save it again");
        if (lines.isEmpty() || lines.get(0).stripLeading().startsWith("{")) return Optional.empty();
        if (particleName && WIDE_CHARACTERS.matcher(lines.get(0)).lookingAt()) {
            throw new BadFileException("this is not text; if it is UTF-16 or UTF-32, save it with a byte order mark");
        }
        if (has(lines, DUMP_ITEM)) return Optional.of(DUMP);
        if (has(lines, ATOM_COUNT) && has(lines, X_SPAN)) return Optional.of(DATA);
        Optional<TableLayout> table = TableLayout.find(head);
        boolean isTable = table.filter(TableLayout::hasRows).isPresent();
        if (isLoneNumber(lines.get(0))) {
            if (lines.size() > 1) return Optional.of(afterCount(lines, isTable));
            if (particleName) return Optional.of(extension.group("xyz") != null ? XYZ : HARD_DISCS);
        }
        boolean tableName = particleName && extension.group("table") != null;
        boolean hasNumbers = TableLayout.firstRow(lines) > 0;
        if (isTable) return Optional.of(TABLE);
        if (SCENE.matcher(lines.get(0)).matches() && !(tableName && hasNumbers)) return Optional.empty();
        if (has(lines, X_SPAN)) return Optional.of(DATA);
        return table.isPresent() || tableName || hasNumbers ? Optional.of(TABLE) : Optional.empty();
    }

    /** The formats whose first line is a number. In plain XYZ the second line is any text, which may be one too. */
    private static ParticleFormat afterCount(List<String> lines, boolean isTable) {
        if (XYZ_KEY.matcher(lines.get(1)).find()) return XYZ;
        List<String> second = LineReader.words(lines.get(1));
        boolean numeric = !second.isEmpty() && DecimalParser.isNumber(second.get(0));
        if (isTable && !numeric) return TABLE;
        boolean hasBodies =
                lines.stream().skip(1).limit(3).map(LineReader::words).anyMatch(PrincetonReader::isRow);
        // A row of plain XYZ has four words.
        if (!isLoneNumber(lines.get(1))) return hasBodies || (numeric && second.size() > 4) ? HARD_DISCS : XYZ;
        return hasBodies || lines.size() == 2 || LineReader.words(lines.get(2)).size() > 4 ? UNIVERSE : XYZ;
    }

    private static boolean isLoneNumber(String line) {
        List<String> words = LineReader.words(line);
        return words.size() == 1 && DecimalParser.isNumber(words.get(0));
    }

    private static boolean has(List<String> lines, Pattern pattern) {
        return lines.stream().anyMatch(line -> pattern.matcher(line).matches());
    }
}
