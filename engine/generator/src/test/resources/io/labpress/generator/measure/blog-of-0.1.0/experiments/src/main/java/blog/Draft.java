package blog;

class Draft {
  int unannounced;
}
