#include <Print.h>
