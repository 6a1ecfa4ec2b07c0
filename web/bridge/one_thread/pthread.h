/* The page's engine has one thread and its C library has no pthread.h. These stand in for the
 * locks that the arena names, which nobody can contend for here. */
#ifndef TTT_WEB_BRIDGE_ONE_THREAD_PTHREAD_H
#define TTT_WEB_BRIDGE_ONE_THREAD_PTHREAD_H

#include <sys/types.h> /* for pthread_mutex_t */

#define pthread_mutex_lock(mutex) ((void)(mutex))
#define pthread_mutex_unlock(mutex) ((void)(mutex))

#endif
