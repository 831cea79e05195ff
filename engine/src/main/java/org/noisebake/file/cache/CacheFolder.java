package org.noisebake.file.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import org.noisebake.error.FileException;
import org.noisebake.file.AtomicFile;

/**
 * Cache entries, one a file: a CRC-32 of the rest, the key's length, the key, the value.
 *
 * <p>A file is named by its key's CRC, since a cryptographic hash costs a short run tens of
 * milliseconds. The key is compared in full, so two keys with one name only displace each other.
 */
final class CacheFolder {
  private static final String SUFFIX = ".cached";
  private static final int HEADER = 8;
  private static final int DISK_BLOCK = 4096;
  private static final long DAY_MILLIS = 86_400_000;

  private final File folder;
  private final long capacity;
  private long bytesUntilTrim;

  CacheFolder(File folder, long capacity) {
    this.folder = folder;
    this.capacity = capacity;
  }

  Optional<byte[]> get(String key) {
    byte[] wanted = key.getBytes(UTF_8);
    File file = file(wanted);
    int start = HEADER + wanted.length;
    long length = file.length();
    if (length < start || length > capacity) {
      return Optional.empty();
    }
    byte[] entry = new byte[(int) length];
    try (FileInputStream in = new FileInputStream(file)) {
      ByteBuffer header = ByteBuffer.wrap(entry);
      if (in.readNBytes(entry, 0, entry.length) != length
          || header.getInt() != crc(entry, Integer.BYTES)
          || header.getInt() != wanted.length
          || !Arrays.equals(entry, HEADER, start, wanted, 0, wanted.length)) {
        return Optional.empty();
      }
    } catch (IOException unreadable) {
      return Optional.empty();
    }
    long now = System.currentTimeMillis();
    if (now - file.lastModified() > DAY_MILLIS) {
      file.setLastModified(now);
    }
    return Optional.of(Arrays.copyOfRange(entry, start, entry.length));
  }

  void put(String key, byte[] value) {
    byte[] name = key.getBytes(UTF_8);
    ByteBuffer entry = ByteBuffer.allocate(HEADER + name.length + value.length);
    entry.putInt(0).putInt(name.length).put(name).put(value);
    entry.putInt(0, crc(entry.array(), Integer.BYTES));
    File file = file(name);
    try {
      // Deleting first keeps a link or a FIFO under this name from being written through.
      file.delete();
      AtomicFile.save(file.toPath(), entry.array());
    } catch (FileException | InvalidPathException unwritable) {
      return;
    }
    trim(entry.capacity());
  }

  /** At a run's first write, and now and then after it, deletes the entries longest unused. */
  private synchronized void trim(int written) {
    bytesUntilTrim -= Math.max(written, DISK_BLOCK);
    File[] files = bytesUntilTrim < 0 ? folder.listFiles() : null;
    if (files == null) {
      return;
    }
    bytesUntilTrim = capacity / 16;
    List<Entry> entries = new ArrayList<>();
    for (File file : files) {
      if (file.getName().endsWith(SUFFIX)) {
        entries.add(new Entry(file, file.lastModified()));
      }
    }
    entries.sort(null);
    long kept = bytesUntilTrim;
    for (Entry entry : entries) {
      kept += Math.max(entry.file().length(), DISK_BLOCK);
      if (kept > capacity) {
        entry.file().delete();
      }
    }
  }

  private File file(byte[] key) {
    return new File(folder, Integer.toHexString(crc(key, 0)) + "-" + key.length + SUFFIX);
  }

  private static int crc(byte[] bytes, int from) {
    CRC32 crc = new CRC32();
    crc.update(bytes, from, bytes.length - from);
    return (int) crc.getValue();
  }

  /** Sorts the most recently used first. */
  private record Entry(File file, long used) implements Comparable<Entry> {
    @Override
    public int compareTo(Entry other) {
      return Long.compare(other.used, used);
    }
  }
}
