import { CarryoverError } from '@carryover/shared'

export const projectNotFound = (projectId: string): CarryoverError =>
  new CarryoverError('PROJECT_NOT_FOUND', `No project "${projectId}" is in memory. Add one of its sessions first.`, {
    projectId,
  })
