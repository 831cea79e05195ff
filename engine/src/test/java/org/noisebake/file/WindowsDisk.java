package org.noisebake.file;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryStream;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.StandardOpenOption;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.spi.FileSystemProvider;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;

/**
 * Jimfs with Windows' names, and the rules about open files that Jimfs leaves out: nothing can be
 * renamed over one, and one that is deleted keeps its name, unopenable, until its last close.
 */
final class WindowsDisk extends FileSystemProvider {
  /** Gains a permit each time that one of those rules refuses an operation. */
  final Semaphore refusals = new Semaphore(0);

  /** Makes writers lose their bytes and say so only at the close, as a full network share may. */
  volatile boolean failsAtClose;

  final List<OpenFile> open = new CopyOnWriteArrayList<>();
  private final Set<Path> deletedButOpen = new HashSet<>();
  private final FileSystem jimfs = Jimfs.newFileSystem(Configuration.windows());
  private final FileSystemProvider inner = jimfs.provider();
  private final FileSystem volume = new Volume();

  /** A relative name is in {@code C:\work}. */
  Path path(String name) {
    return volume.getPath(name);
  }

  synchronized void closed(OpenFile file) throws IOException {
    open.remove(file);
    if (!isOpen(file.path) && deletedButOpen.remove(file.path)) {
      inner.delete(file.path);
    }
  }

  private boolean isOpen(Path real) {
    return open.stream().anyMatch(file -> file.path.equals(real));
  }

  private AccessDeniedException refusal(Path path) {
    refusals.release();
    return new AccessDeniedException(path.toString());
  }

  private static Path real(Path path) throws IOException {
    Path inside = unwrap(path);
    return Files.exists(inside) ? inside.toRealPath() : inside;
  }

  @Override
  public synchronized FileChannel newFileChannel(
      Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
      throws IOException {
    if (deletedButOpen.contains(real(path))) {
      throw refusal(path);
    }
    FileChannel channel = inner.newFileChannel(unwrap(path), options, attributes);
    boolean fails = failsAtClose && options.contains(StandardOpenOption.WRITE);
    OpenFile file = new OpenFile(this, real(path), channel, fails);
    open.add(file);
    return file;
  }

  @Override
  public synchronized void move(Path from, Path to, CopyOption... options) throws IOException {
    if (isOpen(real(to))) {
      throw refusal(to);
    }
    inner.move(unwrap(from), unwrap(to), options);
  }

  @Override
  public synchronized void delete(Path path) throws IOException {
    if (Files.exists(path) && isOpen(real(path))) {
      deletedButOpen.add(real(path));
    } else {
      inner.delete(unwrap(path));
    }
  }

  // The rest only hands calls on to Jimfs.

  /** Stands behind a path of Jimfs, so that operations on it come here. */
  private record Wrapped(WindowsDisk disk, Path path) implements InvocationHandler {
    @Override
    public Object invoke(Object proxy, Method method, Object[] given) throws Throwable {
      if (method.getName().equals("getFileSystem")) {
        return disk.volume;
      }
      Object[] arguments = given == null ? new Object[0] : given;
      Arrays.setAll(arguments, i -> arguments[i] instanceof Path p ? unwrap(p) : arguments[i]);
      Object result = method.invoke(path, arguments);
      return result instanceof Path found ? disk.wrap(found) : result;
    }
  }

  private Path wrap(Path path) {
    Class<?>[] types = {Path.class};
    return (Path) Proxy.newProxyInstance(null, types, new Wrapped(this, path));
  }

  private static Path unwrap(Path path) {
    return Proxy.isProxyClass(path.getClass())
        ? ((Wrapped) Proxy.getInvocationHandler(path)).path()
        : path;
  }

  @Override
  public SeekableByteChannel newByteChannel(
      Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
      throws IOException {
    return newFileChannel(path, options, attributes);
  }

  @Override
  public DirectoryStream<Path> newDirectoryStream(
      Path folder, DirectoryStream.Filter<? super Path> filter) throws IOException {
    return inner.newDirectoryStream(unwrap(folder), filter);
  }

  @Override
  public void createDirectory(Path folder, FileAttribute<?>... attributes) throws IOException {
    inner.createDirectory(unwrap(folder), attributes);
  }

  @Override
  public void createSymbolicLink(Path link, Path target, FileAttribute<?>... attributes)
      throws IOException {
    inner.createSymbolicLink(unwrap(link), unwrap(target), attributes);
  }

  @Override
  public Path readSymbolicLink(Path link) throws IOException {
    return wrap(inner.readSymbolicLink(unwrap(link)));
  }

  @Override
  public void checkAccess(Path path, AccessMode... modes) throws IOException {
    inner.checkAccess(unwrap(path), modes);
  }

  @Override
  public <V extends FileAttributeView> V getFileAttributeView(
      Path path, Class<V> type, LinkOption... options) {
    return inner.getFileAttributeView(unwrap(path), type, options);
  }

  @Override
  public <A extends BasicFileAttributes> A readAttributes(
      Path path, Class<A> type, LinkOption... options) throws IOException {
    return inner.readAttributes(unwrap(path), type, options);
  }

  @Override
  public Map<String, Object> readAttributes(Path path, String names, LinkOption... options) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void setAttribute(Path path, String name, Object value, LinkOption... options) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void copy(Path from, Path to, CopyOption... options) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean isSameFile(Path a, Path b) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean isHidden(Path path) {
    throw new UnsupportedOperationException();
  }

  @Override
  public FileStore getFileStore(Path path) {
    throw new UnsupportedOperationException();
  }

  @Override
  public String getScheme() {
    throw new UnsupportedOperationException();
  }

  @Override
  public FileSystem newFileSystem(URI uri, Map<String, ?> environment) {
    throw new UnsupportedOperationException();
  }

  @Override
  public FileSystem getFileSystem(URI uri) {
    throw new UnsupportedOperationException();
  }

  @Override
  public Path getPath(URI uri) {
    throw new UnsupportedOperationException();
  }

  private final class Volume extends FileSystem {
    @Override
    public FileSystemProvider provider() {
      return WindowsDisk.this;
    }

    @Override
    public Path getPath(String first, String... more) {
      return wrap(jimfs.getPath(first, more));
    }

    @Override
    public Set<String> supportedFileAttributeViews() {
      return jimfs.supportedFileAttributeViews();
    }

    @Override
    public String getSeparator() {
      return jimfs.getSeparator();
    }

    @Override
    public void close() {
      throw new UnsupportedOperationException();
    }

    @Override
    public boolean isOpen() {
      throw new UnsupportedOperationException();
    }

    @Override
    public boolean isReadOnly() {
      throw new UnsupportedOperationException();
    }

    @Override
    public Iterable<Path> getRootDirectories() {
      throw new UnsupportedOperationException();
    }

    @Override
    public Iterable<FileStore> getFileStores() {
      throw new UnsupportedOperationException();
    }

    @Override
    public PathMatcher getPathMatcher(String pattern) {
      throw new UnsupportedOperationException();
    }

    @Override
    public UserPrincipalLookupService getUserPrincipalLookupService() {
      throw new UnsupportedOperationException();
    }

    @Override
    public WatchService newWatchService() {
      throw new UnsupportedOperationException();
    }
  }
}
