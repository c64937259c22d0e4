class GravityBomb {
    public String[] aftermath(String[] board) {
        return new String[0];
    }
}
