import java.util.Stack;

class Solution {
  public int[] asteroidCollision(int[] a) {  // @start
    Stack<Integer> stack = new Stack<>();  // @new
    for (int i = 0; i < a.length; i++) {  // @next
      if (stack.empty() || stack.peek() < 0 || a[i] > 0) {  // @misses
        stack.push(a[i]);  // @push
      } else if (stack.peek() + a[i] > 0) {  // @smaller
        continue;  // @drop
      } else if (stack.peek() + a[i] == 0) {  // @equal
        stack.pop();  // @both
      } else {
        stack.pop();  // @pop
        i--;  // @again
      }
    }
    int[] out = new int[stack.size()];  // @array
    for (int k = out.length - 1; k >= 0; k--) {  // @unload
      out[k] = stack.pop();  // @move
    }
    return out;  // @return
  }
}
